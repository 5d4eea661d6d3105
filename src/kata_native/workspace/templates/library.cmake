# Where things are on this machine. 'life kata' writes this file again whenever that changes.
set(library_headers [=[{0}]=])
set(library_code [=[{1}]=])
set(framework_libraries [=[{2}]=])
set(framework_headers [=[{3}]=])
