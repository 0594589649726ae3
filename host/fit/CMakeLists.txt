add_library(vecdoom_fit INTERFACE)
