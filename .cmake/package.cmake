# The target "package" makes a tarball and, if the build uses Debian's own libraries, a .deb.
set(CPACK_GENERATOR TGZ)
find_program(LIFE_SHLIBDEPS dpkg-shlibdeps)
if(LIFE_SHLIBDEPS AND GTest_DIR MATCHES "^/usr/" AND rapidcheck_DIR MATCHES "^/usr/")
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_FILE_NAME "life-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "The Life project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Conway's Game of Life, and a course in test-first C++")
set(CPACK_PACKAGE_DESCRIPTION "A console game, lessons that judge a student's tests as well as their code,
tools to grade a class, and the C++ library that they stand on.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Beyond what the programs load: the lessons compile tests, and find_package(life) looks for zlib.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++ (>= 4:11), libgtest-dev, libgmock-dev, librapidcheck-dev, zlib1g-dev")
# The lessons work without these, but more slowly.
set(quick_tools "clang-16 | clang (>= 1:16), libclang-rt-16-dev | libclang-rt-dev, llvm-16 | llvm, mold")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, cmake, git, graphviz, ${quick_tools}")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, man-db")
include(CPack)
