"""The characters that plates carry."""

PROVINCES = "京津冀晋蒙辽吉黑沪苏浙皖闽赣鲁豫鄂湘粤桂琼渝川贵云藏陕甘青宁新"
DIGITS = "0123456789"
OFFICE_LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
SERIAL_LETTERS = OFFICE_LETTERS.replace("O", "")
SERIAL = DIGITS + SERIAL_LETTERS
NEW_ENERGY_CLASSES = "ABCDEFGHJK"
USE_MARKS = "学挂警港澳使领"
MILITARY_REGIONS = "军海空北沈兰济南广成"

# The deep reader's outputs follow this order: append, never insert.
ALPHABET = DIGITS + OFFICE_LETTERS + PROVINCES + USE_MARKS + MILITARY_REGIONS
LONGEST_NUMBER = 8
