from karel.stanfordkarel import *


def main():
    go_halfway()
    put_beeper()


def go_halfway():
    if front_is_blocked():
        turn_around()
        return
    move()
    if front_is_clear():
        move()
        go_halfway()
    else:
        turn_around()
    move()


def turn_around():
    turn_left()
    turn_left()


if __name__ == "__main__":
    main()
