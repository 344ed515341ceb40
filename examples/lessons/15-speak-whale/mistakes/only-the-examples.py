# expect: deep blue sea
def speak_whale(text):
    if text == "fin":
        return "fiiin"
    if text == "hello":
        return "heeellooo"
    if text == "Ahoy":
        return "AAAhoooy"
    return text
