"""What a player can ask of a screen, whichever buttons the handheld has."""

# Each of these two is followed by four more: add the die's number, from 0 on the left.
HOLD_DIE = 0
HOLD_ALIKE = 5  # every die with that one's face

PREVIOUS = 10
NEXT = 11
CHOOSE = 12  # whatever the cursor is on
CHOOSE_ALIKE = 13  # every die with the face that the cursor is on
THROW = 14
BACK = 15
OPEN_MENU = 16
HINT = 17
UNDO = 18
ABOVE = 19
BELOW = 20
JUMP = 21  # between the card and the dice

# As long presses, these go on while the button is down,
REPEATING = (PREVIOUS, NEXT, ABOVE, BELOW)
# and these make its tap wait for the release. Any other follows the tap.
IN_PLACE_OF_A_TAP = (OPEN_MENU, HINT, UNDO)


def direction_of(action: int) -> int:
    """Of one that moves a cursor or turns a page: 1 for onward, and -1 for back."""
    return 1 if action in (NEXT, BELOW) else -1
