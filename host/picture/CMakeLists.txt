find_package(PNG REQUIRED)
vecdoom_library(picture vecdoom_vectors PNG::PNG)
