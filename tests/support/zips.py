"""Small packs, as folders and as zips."""

import zipfile

RAT = "[fighters.rat]\nlife = 45\n"


def manifest(name="moth", title="Moth", version="1.0"):
    return f'name = "{name}"\ntitle = "{title}"\nversion = "{version}"\n'


def write_folder(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def write_zip(path, files, compression=zipfile.ZIP_DEFLATED):
    """`files` is by name or ZipInfo."""
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def game_zip(path, life=45, **fields):
    return write_zip(path, {"game.toml": manifest(**fields), "content/rat.toml": RAT.replace("45", str(life))})
