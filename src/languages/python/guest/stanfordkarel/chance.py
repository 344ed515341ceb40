"""The `random` of Code in Place's Karel.

It is given as a built-in function, since `import *` would replace the module of that name in a
file that has imported it.
"""


class Chance:
    def __call__(self, p: float = 0.5) -> bool:
        from random import random as fraction

        return fraction() < p

    def __getattr__(self, name: str) -> object:
        """`random.randint` means the module, and fails as in any file that lacks the import."""
        if name.startswith("_"):
            raise AttributeError(name)
        raise NameError("name 'random' is not defined", name="random")


random = Chance()
