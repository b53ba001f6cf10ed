"""The web endpoints. Each request loads a conversation, takes one turn and saves it: nothing stays in memory."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Annotated

from anthropic import AnthropicError, AsyncAnthropic
from fastapi import Depends, FastAPI, HTTPException
from fastapi.responses import FileResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, StrictBool, StringConstraints

from .gate import AlreadyDecided, AsyncAssistant, Pending
from .records import Busy, Records
from .tools import SYSTEM, toolbox_for

MODEL = "claude-haiku-4-5"
TOOL_ALLOWANCE = 30  # seconds that a turn is held beyond the model's time, for tools that are still running

log = logging.getLogger(__name__)


class Message(BaseModel, extra="forbid"):
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]


class Decision(BaseModel, extra="forbid"):
    approved: StrictBool


class Answer(BaseModel):
    conversation: str
    reply: str
    pending: Pending | None  # show its description, and send its id back with the decision


def create_app(client: AsyncAnthropic, records: Records, model: str = MODEL, timeout: float = 60) -> FastAPI:
    """The application. The model gets `timeout` seconds for each turn, retries and all."""
    app = FastAPI(title="Desk")

    async def signed_in(bearer: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]) -> str:
        """Who is asking. If your site has a login already, look its session up here."""
        if user := records.user_of(bearer.credentials):
            return user
        raise HTTPException(401, "This session is unknown or over. Sign in again.", {"WWW-Authenticate": "Bearer"})

    def load(user: str, id: str) -> AsyncAssistant:
        state = records.fetch(user, id)
        if state is None:
            raise HTTPException(404, "You have no such conversation.")
        system = SYSTEM.format(today=date.today())
        return AsyncAssistant.load(state, client, toolbox_for(user, records), system=system, model=model)

    @contextmanager
    def turn(user: str, id: str) -> Iterator[AsyncAssistant]:
        """A conversation that no other request can touch meanwhile. It is saved however the turn ends."""
        try:
            with records.turn(user, id, timeout + TOOL_ALLOWANCE) as save:
                assistant = load(user, id)
                try:
                    yield assistant
                finally:
                    save(assistant.save())
        except Busy:
            raise HTTPException(409, "Another message in this conversation is being answered. Wait for it.") from None
        # The gate lets these out only if the turn has changed nothing. After a change, it says what was done.
        except TimeoutError:
            raise HTTPException(504, "The assistant took too long. Nothing was changed: please try again.") from None
        except AnthropicError as error:
            log.error("The model failed in conversation %s: %r", id, error)
            raise HTTPException(502, "The assistant is not available. Nothing was changed: try again later.") from None

    @app.post("/conversations", status_code=201)
    async def start(user: Annotated[str, Depends(signed_in)]) -> Answer:
        """Begin a conversation."""
        assistant = AsyncAssistant(client, toolbox_for(user, records), pause=True)
        records.keep(user, assistant.id, assistant.save())
        return Answer(conversation=assistant.id, reply="", pending=None)

    @app.get("/conversations/{id}")
    async def latest(id: str, user: Annotated[str, Depends(signed_in)]) -> Answer:
        """The latest reply, and any call that waits for approval, for a browser that lost them."""
        assistant = load(user, id)
        return Answer(conversation=id, reply=_last_words(assistant), pending=assistant.pending)

    @app.post("/conversations/{id}/messages")
    async def say(id: str, message: Message, user: Annotated[str, Depends(signed_in)]) -> Answer:
        """Send the user's words. This declines any call that was waiting for approval."""
        with turn(user, id) as assistant:
            reply = await assistant.say(message.text, timeout)
        return Answer(conversation=id, reply=reply, pending=assistant.pending)

    @app.post("/conversations/{id}/approvals/{call}")
    async def decide(id: str, call: str, decision: Decision, user: Annotated[str, Depends(signed_in)]) -> Answer:
        """Approve or decline the pending call. A decision counts once."""
        with turn(user, id) as assistant:
            if assistant.pending and assistant.pending.id == call:
                with suppress(AlreadyDecided):  # the call ran, and the server died before it could save
                    reply = await assistant.resume(call, decision.approved, timeout)
                    return Answer(conversation=id, reply=reply, pending=assistant.pending)
            for entry in records.entries(user=user, conversation=id, id=call):
                raise HTTPException(409, f"That is not waiting for a decision. Its outcome is: {entry.outcome}.")
            raise HTTPException(404, "This conversation has no such call.")

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(Path(__file__).with_name("page.html"))

    return app


def _last_words(assistant: AsyncAssistant) -> str:
    """What the assistant said, if it spoke last."""
    if not assistant.messages or assistant.messages[-1]["role"] != "assistant":
        return ""
    content = assistant.messages[-1]["content"]
    return content if isinstance(content, str) else "\n".join(block["text"] for block in content if "text" in block)
