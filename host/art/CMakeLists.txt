vecdoom_library(art vecdoom_wad vecdoom_vectors Threads::Threads)
