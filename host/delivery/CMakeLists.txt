vecdoom_library(delivery vecdoom_pipeline Threads::Threads)
