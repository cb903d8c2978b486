#!lua flags=no-writes
-- Each argument is a table and its players. For each: its spectators, then the players offline.
local replies = {}
for i, asked in ipairs(ARGV) do
  local names = string.gmatch(asked, '%S+')
  replies[i] = {redis.call('SCARD', 'watchers:' .. names())}
  for player in names do
    if redis.call('EXISTS', 'online:' .. player) == 0 then table.insert(replies[i], player) end
  end
end
return replies
