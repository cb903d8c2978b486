#!lua flags=allow-oom
-- `checked` is the hash that the password was verified against: it may have changed since.
--#include accounts/lib/people
local player, checked, recovery = unpack(ARGV)

if redis.call('HGET', 'person:' .. player, 'password') ~= checked then return 'bad_credentials' end
set_recovery(player, recovery)
return 'ok'
