"""The pictures of the deep reader's stages."""

from lprgui.teaching.pictures.deep.finding import draw_finding, draw_straightening
from lprgui.teaching.pictures.deep.layers import draw_layers
from lprgui.teaching.pictures.deep.slots import draw_attention, draw_looks, draw_probabilities

PICTURES = {
    "find": draw_finding,
    "straighten": draw_straightening,
    "layers": draw_layers,
    "attention": draw_attention,
    "probabilities": draw_probabilities,
    "looks": draw_looks,
}
