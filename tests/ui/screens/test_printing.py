from tools.driver import Driver


def open_printing(tmp_path, chosen):
    driver = Driver(tmp_path / "home")
    driver.host.chosen = chosen
    driver.click("teacher", "print")
    return driver


def test_one_click_makes_one_file_and_says_where(tmp_path):
    driver = open_printing(tmp_path, tmp_path / "out")
    driver.click("print.die")
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["die-en.pdf"]
    said = "".join(driver.texts).replace("\n", "")
    assert "die-en.pdf" in said and str(tmp_path / "out")[-40:] in said


def test_a_cancelled_dialog_does_nothing(tmp_path):
    driver = open_printing(tmp_path, None)
    driver.click("all")
    assert driver.navigator.notices == [] and driver.has("all")


def test_a_refusal_names_its_cause(tmp_path):
    (tmp_path / "file").touch()
    driver = open_printing(tmp_path, tmp_path / "file")
    driver.click("all")
    assert "There is a file where a folder is needed." in "".join(driver.texts)


def test_the_work_can_be_stopped(tmp_path):
    driver = open_printing(tmp_path, tmp_path / "out")
    driver.loop.perform(driver.scene.targets["all"].action)
    driver.loop.tick()
    assert driver.navigator.screen.job
    driver.click("print.stop")
    assert driver.has("all") and list((tmp_path / "out").iterdir()) == []


def test_other_puzzles_have_another_number(tmp_path):
    driver = open_printing(tmp_path, None)
    driver.click("other_puzzles")
    assert "Puzzles no. 2" in driver.texts
