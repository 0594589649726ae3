vecdoom_library(base fmt::fmt)
