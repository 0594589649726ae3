vecdoom_add_folders()
