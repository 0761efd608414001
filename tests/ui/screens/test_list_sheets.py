from pathlib import Path

from fish_classroom.ui.shell.destinations import Page
from tools.driver import Driver

WORKBOOK = Path(__file__).parents[2] / "classroom" / "documents" / "register.xlsx"


def test_another_sheet_of_a_workbook_can_be_chosen(tmp_path):
    driver = Driver(tmp_path)
    driver.open(Page.CLASS)
    driver.host.chosen = WORKBOOK
    driver.click("open")
    assert {"Коваль Оля", "This is the sheet “3-А”. Others have names too."} <= set(driver.texts)
    driver.click("tab.sheets", "sheet.2", "keep")
    assert {"Бондар Ніна", "Мельник Тарас", "Лелека Злата"} <= set(driver.texts)
    assert "Коваль Оля" not in driver.texts
