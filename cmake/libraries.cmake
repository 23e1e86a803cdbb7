# What other projects see of the two libraries, through FetchContent or find_package.
foreach(library IN ITEMS values games)
  add_library(upstar::${library} ALIAS upstar_${library})
  set_target_properties(upstar_${library} PROPERTIES EXPORT_NAME ${library})
  target_compile_features(upstar_${library} PUBLIC cxx_std_20)
  target_sources(upstar_${library} PUBLIC FILE_SET HEADERS
                 BASE_DIRS ${PROJECT_SOURCE_DIR}/${library}/include
                 FILES ${PROJECT_SOURCE_DIR}/${library}/include/upstar/${library}.hpp)
endforeach()
