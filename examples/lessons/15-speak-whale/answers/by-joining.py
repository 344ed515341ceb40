def speak_whale(text):
    return "".join(letter * 3 if letter.lower() in "aeiou" else letter for letter in text)
