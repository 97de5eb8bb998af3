# For constructor; packaging/build appends the version, the channels and the package.
name: gynseg
installer_type: sh
default_prefix: $HOME/.local/opt/gynseg
initialize_conda: false
register_envs: false
keep_pkgs: false
post_install: post-install.sh
