"""Ways to damage a file, for the property tests of the loaders."""

import copy

from hypothesis import strategies as st

JUNK = st.sampled_from(
    [
        0,
        -1,
        1,
        2,
        63,
        10**6,
        10**30,
        1.5,
        True,
        "",
        "x",
        "{0}",
        "../..",
        "\x00",
        "rat",
        "strike",
        [],
        [0],
        [[]],
        {},
        {"a": 1},
    ]
)
GONE = object()


@st.composite
def damaged_data(draw, data, junk=JUNK):
    """Nested tables and lists with one to three values replaced or removed."""
    data = copy.deepcopy(data)
    for _ in range(draw(st.integers(1, 3))):
        holder = data
        while holder:
            key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
            if isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 9)):
                holder = holder[key]
                continue
            value = draw(junk | st.just(GONE))
            if value is GONE:
                del holder[key]
            else:
                holder[key] = copy.deepcopy(value)
            break
    return data


@st.composite
def damaged_bytes(draw, data):
    """A file with a stretch cut out, or overwritten."""
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=8)) + data[start + draw(st.sampled_from([0, 1, 8, 200, len(data)])) :]
