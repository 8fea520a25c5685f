"""A button that asks for confirmation before an irreversible action."""

import streamlit as st


def render_confirm_button(label: str, question: str, key: str, *, disabled: bool = False) -> bool:
    """Render a button that opens `question`, and return True on the run in which it is confirmed.

    `question` is Markdown that states what will be lost, so escape any user text in it. `key` must
    be unique on the page.
    """
    count_key = f"confirmed-count-{key}"
    confirmed_count = st.session_state.get(count_key, 0)
    # A new key closes the popover after each confirmation.
    with st.popover(label, disabled=disabled, key=f"ask-{key}-{confirmed_count}"):
        st.markdown(question, width=360)
        is_confirmed = st.button(
            f"Yes, {label[0].lower()}{label[1:]}", f"confirm-{key}", type="primary"
        )
    if is_confirmed and not disabled:
        st.session_state[count_key] = confirmed_count + 1
    return is_confirmed and not disabled
