/** A picture with its controls. @param {Element} parent @param {View[]} views */
function addPicture(parent, views) {
    const chooser = views.length > 1 ? add(parent, "select", { ariaLabel: "View" }) : undefined;
    for (const view of views) {
        if (chooser) add(chooser, "option", { textContent: view.title });
        else addNote(parent, view.title);
    }
    const holder = add(parent, "div");
    addView(holder, views[0]);
    chooser?.addEventListener("change", () => {
        holder.replaceChildren();
        addView(holder, views[chooser.selectedIndex]);
    });
}

/** @param {Element} parent @param {View} view */
function addView(parent, view) {
    const canvas = add(parent, "canvas", { width: 1500, height: 810, role: "img", ariaLabel: view.title });
    canvas.style.width = "1000px";
    const stage = new Stage(canvas, view);
    const controls = add(parent, "div", { className: "controls" });
    const caption = addNote(parent, "");
    let waiting = false;
    const redraw = () => {
        if (waiting) return;
        waiting = true;
        requestAnimationFrame(() => {
            waiting = false;
            stage.draw();
        });
    };
    canvas.addEventListener("pointermove", (event) => {
        if (event.buttons === 0) caption.textContent = stage.labelAt(pixelAt(canvas, event)) ?? caption.textContent;
    });
    if (stage.lastStep > 0) addSteps(controls, stage, view.play || Math.max(4, stage.lastStep / 8), redraw, caption);
    if (!view.flat) addTurning(controls, stage, redraw);
    stage.draw();
}

/** @param {Element} controls @param {Stage} stage @param {number} rate @param {() => void} redraw @param {Element} caption */
function addSteps(controls, stage, rate, redraw, caption) {
    const play = add(controls, "button", { textContent: "Play" });
    const back = add(controls, "button", { textContent: "Back" });
    const next = add(controls, "button", { textContent: "Next" });
    const slider = add(controls, "input", {
        type: "range",
        max: `${stage.lastStep}`,
        value: `${stage.step}`,
        ariaLabel: "Step",
    });
    const counter = add(controls, "output", { textContent: `${stage.step} of ${stage.lastStep}` });
    const show = (/** @type {number} */ step) => {
        stage.step = Math.max(0, Math.min(step, stage.lastStep));
        slider.value = `${stage.step}`;
        counter.textContent = `${stage.step} of ${stage.lastStep}`;
        caption.textContent = stage.shapes.find((shape) => shape.from === stage.step && shape.label)?.label ?? "";
        redraw();
    };
    let timer = 0;
    const pause = () => {
        clearInterval(timer);
        timer = 0;
        play.textContent = "Play";
    };
    const goTo = (/** @type {number} */ step) => {
        pause();
        show(step);
    };
    back.onclick = () => goTo(stage.step - 1);
    next.onclick = () => goTo(stage.step + 1);
    slider.oninput = () => goTo(slider.valueAsNumber);
    play.onclick = () => {
        if (timer) return pause();
        const first = stage.step === stage.lastStep ? 0 : stage.step;
        const start = performance.now();
        play.textContent = "Pause";
        timer = setInterval(() => {
            show(first + Math.floor(((performance.now() - start) / 1000) * rate));
            if (stage.step === stage.lastStep || !play.isConnected) pause();
        }, 30);
    };
}

/** @param {Element} controls @param {Stage} stage @param {() => void} redraw */
function addTurning(controls, stage, redraw) {
    const turn = (/** @type {number} */ yaw, /** @type {number} */ pitch) => {
        stage.yaw += yaw;
        stage.pitch = Math.max(0, Math.min(stage.pitch + pitch, Math.PI / 2));
        redraw();
    };
    add(controls, "button", { textContent: "Turn left", onclick: () => turn(-Math.PI / 8, 0) });
    add(controls, "button", { textContent: "Turn right", onclick: () => turn(Math.PI / 8, 0) });
    stage.canvas.className = "turnable";
    stage.canvas.addEventListener("pointermove", (event) => {
        if (event.buttons === 1) turn(event.movementX / 150, event.movementY / 150);
    });
}
