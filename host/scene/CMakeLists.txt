vecdoom_library(scene vecdoom_wad)
