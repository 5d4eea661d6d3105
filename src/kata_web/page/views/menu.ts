/** Closes a <details> of buttons after a choice, on Escape, and when the student turns to something else. */
export function behaveAsMenu(menu: HTMLDetailsElement): void {
    const close = () => {
        menu.open = false;
        menu.querySelector("summary")?.focus();
    };
    const closeIfOutside = ({ target }: Event) => {
        menu.open &&= target instanceof Node && menu.contains(target);
    };
    // This comes before the button's own action, so that a dialog gives the focus back to the menu's name.
    menu.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && close(), { capture: true });
    menu.addEventListener("keydown", ({ key }) => key === "Escape" && close());
    document.addEventListener("pointerdown", closeIfOutside);
    document.addEventListener("focusin", closeIfOutside);
}
