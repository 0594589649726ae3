vecdoom_library(art vecdoom_picture vecdoom_svg vecdoom_wad vecdoom_vectors Threads::Threads)
