vecdoom_test_suite(art vecdoom_cost_models vecdoom_pipeline pugixml::pugixml)
target_compile_definitions(art_tests PRIVATE VECDOOM_ART_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
