find_package(SDL2 REQUIRED)
vecdoom_add_folders()
vecdoom_library(game vecdoom_calibration vecdoom_game_screen
  Threads::Threads)
