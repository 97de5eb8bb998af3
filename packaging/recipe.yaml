# For rattler-build. It packs what ./dev has built, and packaging/build appends the libraries that
# this was built against.
context:
  variant: ${{ env.get("GYNSEG_VARIANT") }}
package:
  name: gynseg
  version: ${{ env.get("GYNSEG_VERSION") }}
about:
  summary: A workstation for tumour segmentation studies. For research only.
  license: Apache-2.0
build:
  string: ${{ variant }}_0
  dynamic_linking:
    missing_dso_allowlist: ["*"] # they are run requirements, which are not installed while it packs
  script:
    env:
      BUILT: ${{ env.get("GYNSEG_BUILD") }}
      CMAKE: ${{ env.get("CONDA_PREFIX") }}/bin/cmake
    content: '"$CMAKE" --install "$BUILT" --prefix "$PREFIX" --strip'
requirements:
  run:
