# shellcheck shell=bash
# What ./run, ./test and .ci/run share. They set `root` to the checkout before they source this.
: "${root:?}"

# packages_in GROUP...: the Debian packages of those groups in packages.txt.
packages_in() {
  local group
  for group in "$@"; do
    awk -v heading="[$group]" '/^\[/ { inside = $0 == heading; next } inside && NF' "$root/packages.txt"
  done
}

# install_packages GROUP...: installs those that are missing, and says which.
install_packages() {
  local package missing=() as_root=()
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. The build needs your distribution's versions of:" >&2
    packages_in "$@" | xargs | fold -s >&2
    return
  fi
  for package in $(packages_in "$@"); do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing, and there is no sudo. Run this as root, then try again:" >&2
      echo "  apt-get install ${missing[*]}" >&2
      exit 2
    fi
    as_root=(sudo)
  fi
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure PRESET [OPTION...]
configure() {
  cmake -S "$root" --log-level=WARNING --preset "$@" >/dev/null
}

# build FOLDER [TARGET...]: one job a core, since Ninja's two extra jobs cost a gigabyte each.
build() {
  ninja -C "$root/$1" -j "$(nproc)" "${@:2}" >&2
}
