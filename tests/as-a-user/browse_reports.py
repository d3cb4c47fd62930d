"""Makes reports in the current folder and uses them in headless Chromium: browse_reports.py EXAMPLES"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

HOSTILE = "</script><img src=x onerror=alert(1)><!--"


def open_browser():
    options = webdriver.ChromeOptions()
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "window-size=1100,1400"):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Report:
    """Entering makes and opens it; leaving checks the console."""

    def __init__(self, browser, name, config, *options, command="run"):
        self.browser, self.name = browser, name
        if not isinstance(config, Path):
            Path(f"{name}.yaml").write_text(config, encoding="utf-8")
            config = f"{name}.yaml"
        subprocess.run(["plasmid", command, config, "--out", name, "--set", "seed=1", *options],
                       check=True, stdout=subprocess.DEVNULL)

    def __enter__(self):
        self.browser.get(Path(self.name, "report.html").resolve().as_uri())
        if folder := os.environ.get("SCREENSHOTS"):
            self.browser.set_window_size(1100, self.browser.execute_script("return document.body.scrollHeight") + 200)
            self.browser.save_screenshot(f"{folder}/{self.name}.png")
        return self

    def __exit__(self, *_):
        console = [entry for entry in self.browser.get_log("browser") if entry["level"] in ("SEVERE", "WARNING")]
        assert not console, (self.name, console)
        assert not self.browser.execute_script("return performance.getEntriesByType('resource')"), self.name

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def count(self, selector):
        return len(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def says(self, *phrases):
        text = self.find("body").text
        for phrase in phrases:
            assert phrase in text, (self.name, phrase, text)
        assert "NaN" not in text and "undefined" not in text, (self.name, text)

    def pixels(self):
        return self.browser.execute_script("return document.querySelector('canvas').toDataURL()")

    def redraws(self, action):
        before = self.pixels()
        action()
        WebDriverWait(self.browser, 20, 0.05).until(lambda _: self.pixels() != before)

    def press(self, label):
        self.redraws(self.browser.find_element(By.XPATH, f"//button[.='{label}']").click)

    def point_at(self, selector):
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", self.find(selector))
        return ActionChains(self.browser, duration=0).move_to_element(self.find(selector))


def pictures(browser, examples):
    with Report(browser, "packing", examples / "demo.yaml", "--set", "stop.evaluations=10") as page:
        page.says("On binpack3d", "Bin 1: 40ft", "plasmid run ")
        page.press("Turn left")
        page.redraws(page.point_at("canvas").click_and_hold().move_by_offset(60, 20).release().perform)
        page.redraws(lambda: page.find("input").send_keys(webdriver.Keys.HOME))
        page.press("Next")
        page.says("1 of ", " at 0, 0, 0")
        page.press("Back")
        page.redraws(lambda: Select(page.find("select")).select_by_index(1))
    with Report(browser, "walker", examples / "walker.yaml", "--set", "stop.evaluations=1e5") as page:
        page.says("a whole cycle", "support polygon")
        page.press("Play")
    with Report(browser, "leaf", examples / "leaf.yaml", "--set", "stop.evaluations=3e4") as page:
        page.says("over its target", "The mean of each gene")
    with Report(browser, "coloring", examples / "graph-coloring.yaml") as page:
        page.says("10 colours, with 0 edges in conflict")
    with Report(browser, "tour", examples / "tsp.yaml") as page:
        page.says("A tour of length")


def models(browser):
    trap = "{problem: {type: trap, length: 60, shuffle: 1}, stop: {evaluations: 3e5}, black_box: true, algorithm: %s}"
    for name, algorithm, phrase in (("network", "boa", "A network of 60 genes"), ("matrix", "bism", "each pair"),
                                    ("interactions", "auto", "that interact"),
                                    ("probabilities", "{type: pbil, population: 200}", "The chance of a 1")):
        with Report(browser, name, trap % algorithm) as page:
            page.says(phrase, "mean" if name != "interactions" else "best")
            assert ("take turns" in page.find("body").text) == (algorithm in ("boa", "bism"))
            page.point_at("canvas").perform()
            if name != "network":
                page.says("Genes " if name != "probabilities" else "evaluations: ")
            page.point_at("svg").perform()
            page.says(" at ")
    with Report(browser, "front", "{problem: zdt1, stop: {evaluations: 2e4}}") as page:
        page.says("a front of", "Second objective", "Diversity")
        assert page.count("circle") > 100


def names_stay_text(browser):
    Path("order.csv").write_text(f"name,length,width,height\n{HOSTILE},2,2,2\n{HOSTILE}!,9,9,9\n", encoding="utf-8")
    bins = f"[{{name: '{HOSTILE}', length: 2, width: 2, height: 2}}]"
    with Report(browser, "it's", f"problem: {{type: binpack3d, items: order.csv, bins: {bins}}}") as page:
        page.point_at("canvas").perform()
        page.says(f"Bin 1: {HOSTILE}", f"{HOSTILE} at 0, 0, 0", "it'\\''s/config.yaml'")
        assert page.count("img") == 0


def study(browser):
    experiment = f"""
problems: {{trap: {{type: trap, k: 4, length: {{sweep: [16, 32, 64]}}}}, '{HOSTILE}': {{type: onemax, length: 50}}}}
algorithms: [sga, ecga, p3]
seeds: 8
stop: {{evaluations: 2e5}}"""
    with Report(browser, "study", experiment, command="compare") as page:
        page.find("summary").click()
        page.says("3 algorithms on 4 problems, in 96 runs", "ecga: exponent", "Holm", HOSTILE)
        assert page.count("svg") == 9 and page.count("img") == 0


if __name__ == "__main__":
    with open_browser() as chromium:
        pictures(chromium, Path(sys.argv[1]))
        models(chromium)
        names_stay_text(chromium)
        study(chromium)
