from hypothesis import given
from hypothesis import strategies as st

from spyledger.domain.core.events import Noted, Voided
from spyledger.domain.core.facts import Record
from spyledger.domain.core.history import mark_voided

SPANS = st.lists(st.tuples(st.integers(-2, 14), st.integers(-2, 10**15)), max_size=3)
NEAR = st.lists(st.tuples(st.integers(0, 12), st.integers(0, 12)), max_size=3)


@given(st.lists(st.tuples(st.booleans(), st.none() | NEAR | SPANS), max_size=20))
def test_an_event_is_voided_by_a_later_void_of_its_own_audience_that_is_in_force(drawn):
    records = []
    for secret, spans in drawn:
        event = Noted("") if spans is None else Voided(tuple(spans))
        seq = 1 + sum(record.secret == secret for record in records)
        records.append(Record(event, secret, None, 1, None, None, seq, "", "", ""))
    marked = mark_voided(records)
    for index, record in enumerate(marked):
        voids = [r for r in marked[index + 1 :] if r.secret == record.secret and not r.voided]
        spans = [span for r in voids if isinstance(r.event, Voided) for span in r.event.spans]
        assert record.voided == any(first <= record.seq <= last for first, last in spans)
