def speak_whale(text):
    # Make the vowels long.
    return text
