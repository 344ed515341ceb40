# expect: AAAhoooy
def speak_whale(text):
    whale = ""
    for letter in text:
        if letter in "aeiou":
            whale += letter * 3
        else:
            whale += letter
    return whale
