vecdoom_library(socket vecdoom_protocol Boost::headers Threads::Threads)
