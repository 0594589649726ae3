find_package(SDL2 REQUIRED)
vecdoom_add_folders()
vecdoom_library(game vecdoom_engine vecdoom_game_input vecdoom_game_memory vecdoom_game_screen
  Threads::Threads)
