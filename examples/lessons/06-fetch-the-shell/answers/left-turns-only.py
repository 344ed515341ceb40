from stanfordkarel import *


def main():
    turn(3)
    swim(1)
    turn(1)
    swim(4)
    pick_beeper()
    turn(2)
    swim(3)
    turn(3)
    swim(1)
    turn(1)
    swim(1)
    put_beeper()
    turn(2)


def swim(squares):
    for _ in range(squares):
        move()


def turn(quarters):
    for _ in range(quarters):
        turn_left()


if __name__ == "__main__":
    run_karel_program()
