# The menu shows the bindings, and the controls open the menu, so each links the other.
vecdoom_library(game_menu vecdoom_game_input)
