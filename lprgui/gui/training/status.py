"""Says in two lines where a run stands."""

from lprgui.gui.training.run import TrainingRun
from lprgui.gui.training.trainer import State
from lprgui.language import tr


def describe(run: TrainingRun | None, state: State) -> str:
    if not run:
        return tr("Choose a method and press Start.")
    if state == "failed":
        return tr("Training could not go on.")
    if not (run.plan and run.model):
        if state == "stopped":
            return tr("Stopped before the first step.")
        return tr("Paused") if state == "paused" else tr(run.stage) + "…"
    method = run.plan.classifier
    place = tr("{step_name} {step:,} of {most:,}").format(
        step_name=tr(method.step_name), step=run.steps, most=max(method.most_steps, run.steps)
    )
    doing = {
        "paused": tr("Paused"),
        "stopped": tr("Stopped, best kept"),
        "finished": tr("Goal reached") if 0 < method.error_goal >= run.errors[-1, 0] else tr("Finished"),
    }.get(state, tr(run.stage))
    accuracy = run.model.record_.get("validation_accuracy")
    if accuracy is None:
        score = tr("Training error {error:.3g}").format(error=run.errors[-1, 0])
    else:
        score = tr("{share:.1f} % right on {count:,} held-out samples").format(
            share=100 * accuracy, count=run.model.record_["validation_samples"]
        )
    return f"{place} · {doing}\n{score}"
