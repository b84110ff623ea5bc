"""The characters that plates carry."""

PROVINCES = "京津冀晋蒙辽吉黑沪苏浙皖闽赣鲁豫鄂湘粤桂琼渝川贵云藏陕甘青宁新"
DIGITS = "0123456789"
OFFICE_LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
SERIAL_LETTERS = OFFICE_LETTERS.replace("O", "")
SERIAL = DIGITS + SERIAL_LETTERS
NEW_ENERGY_CLASSES = "ABCDEFGHJKP"
USE_MARKS = "学挂警港澳使领"
MILITARY_REGIONS = "军海空北沈兰济南广成"
SERVICE_MARKS = "应急民航"
HIDDEN = "?"  # stands for a character that is cut off or covered

# The deep reader's outputs follow this order: append, never insert.
ALPHABET = DIGITS + OFFICE_LETTERS + PROVINCES + USE_MARKS + MILITARY_REGIONS + SERVICE_MARKS
NUMBER_LENGTHS = (7, 8, 9)
LONGEST_NUMBER = max(NUMBER_LENGTHS)
