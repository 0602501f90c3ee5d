### The player's preferences.

settings-title = Settings
settings-language = Language
settings-coach = Coach me
settings-arrows = Arrow keys move the gap
settings-pushes = Count pushes: a whole line slides as one
settings-stop-coach = Stop coaching
settings-coach-note = See after each move whether it helped
settings-theme = Colours
settings-system = As the device
settings-light = Light
settings-dark = Dark
settings-sound = Sound
settings-vibration = Vibration
