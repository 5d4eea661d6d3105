FROM debian:12

# The launcher's own list, so that the game, the tests and the lessons start with nothing to install.
COPY packages.sh /opt/life/packages.sh
RUN ["bash", "-c", "root=/opt/life && source /opt/life/packages.sh && apt-get update && apt-get install -y --no-install-recommends ${program_packages[*]} ${test_packages[*]} ca-certificates gdb sudo"]

# The launcher installs the rest through sudo, when it is first needed.
RUN useradd --create-home --shell /bin/bash learner && echo 'learner ALL=(root) NOPASSWD: ALL' >/etc/sudoers.d/learner
