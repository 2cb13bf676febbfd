from tests.faults.process import finish, start


def test_of_a_dozen_writers_each_is_stored_or_told_to_try_again(game):
    writers = {n: start(game, "gold", "Party", "--add", str(2**n)) for n in range(12)}
    outcomes = {n: finish(writer) for n, writer in writers.items()}
    acknowledged = [n for n, (status, _, _) in outcomes.items() if status == 0]
    for n in outcomes.keys() - acknowledged:
        status, _, complaint = outcomes[n]
        assert (status, complaint[-10:]) == (1, "Try again.")
    assert acknowledged
    assert game.faction("Party")["gold"] == 1000 + sum(2**n for n in acknowledged)
    game("verify --gm")


def test_of_several_inits_exactly_one_makes_the_campaign(blank):
    starters = {f"Tale{n}": start(blank, "init", f"Tale{n}") for n in range(4)}
    [winner] = [name for name, starter in starters.items() if finish(starter)[0] == 0]
    assert blank.json("status")["name"] == winner
    assert list(blank.path.parent.iterdir()) == [blank.path]
