find_package(PNG REQUIRED)
vecdoom_library(picture vecdoom_base PNG::PNG)
