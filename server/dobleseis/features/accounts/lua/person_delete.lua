#!lua flags=allow-oom
-- `checked` is the hash that the password was verified against, or empty for a guest.
-- What other features hold about the player is erased afterwards: see deletions.py.
--#include accounts/lib/people
--#include infra/journal/lib/append
local player, checked, entry = unpack(ARGV)
local skeleton, password, former =
  unpack(redis.call('HMGET', 'person:' .. player, 'skeleton', 'password', 'former_skeletons'))
if not skeleton then return 'bad_token' end
if (password or '') ~= checked then return 'bad_credentials' end
if password then redis.call('DEL', 'username:' .. skeleton) end
for kept in string.gmatch(former or '', '[^ ]+') do redis.call('DEL', 'username:' .. kept) end
redis.call('UNLINK', unpack(belongings(player)))
redis.call('SADD', 'deletions', player)
journal_append(cjson.decode(entry))
revoke(player, 'deleted')
return 'ok'
