#!lua flags=allow-oom
-- `checked` is the hash that the password was verified against, or empty for a guest.
--#include accounts/lib/delete
local player, checked, entry, deleted_field = unpack(ARGV)
local name, password = unpack(redis.call('HMGET', 'person:' .. player, 'name', 'password'))
if not name then return 'bad_token' end
if (password or '') ~= checked then return 'bad_credentials' end
withhold(deleted_field, time_text())
delete_person(player, entry)
return 'ok'
