"""Words that programmers use as each other's opposites."""

from collections import defaultdict

_PAIRS = """
min/max minimum/maximum lower/upper low/high lowest/highest small/large smallest/largest
smaller/larger short/long shortest/longest less/greater first/last start/end start/stop begin/end
start/finish started/finished head/tail front/back top/bottom left/right up/down above/below
before/after pre/post prev/next previous/next old/new oldest/newest earliest/latest early/late
inner/outer internal/external local/remote local/global public/private in/out input/output
incoming/outgoing inbound/outbound inside/outside src/dst src/dest source/target source/destination
from/to parent/child parents/children ancestor/descendant client/server request/response req/resp
sender/receiver producer/consumer question/answer key/value width/height row/column row/col
horizontal/vertical lat/lon latitude/longitude prefix/suffix header/footer leading/trailing
positive/negative pos/neg true/false success/failure success/error passed/failed good/bad
valid/invalid known/unknown visible/hidden active/inactive required/optional absolute/relative
actual/expected even/odd dark/light black/white empty/full used/unused present/missing on/off
get/set getter/setter read/write reader/writer readable/writable load/save load/dump load/unload
load/store import/export upload/download send/receive send/recv sent/received push/pop push/pull
add/remove added/removed add/delete add/subtract insert/delete create/delete create/destroy
created/deleted append/prepend open/close opened/closed enter/exit enter/leave show/hide
enable/disable enabled/disabled activate/deactivate lock/unlock acquire/release connect/disconnect
attach/detach bind/unbind mount/unmount install/uninstall register/unregister subscribe/unsubscribe
login/logout pause/resume suspend/resume setup/teardown startup/shutdown allow/deny allowed/denied
accept/reject accepted/rejected include/exclude included/excluded grant/revoke whitelist/blacklist
encode/decode encoded/decoded encoder/decoder encrypt/decrypt encrypted/decrypted
compress/decompress compressed/decompressed serialize/deserialize pack/unpack wrap/unwrap
escape/unescape quote/unquote split/join split/merge expand/collapse increase/decrease
increment/decrement ascending/descending forward/backward undo/redo enqueue/dequeue buy/sell bid/ask
credit/debit deposit/withdraw win/loss floor/ceil numerator/denominator train/test sync/async
"""


def _index() -> dict[str, list[str]]:
    opposites = defaultdict(list)
    for pair in _PAIRS.split():
        left, right = pair.split("/")
        opposites[left].append(right)
        opposites[right].append(left)
    return dict(opposites)


OPPOSITES = _index()
