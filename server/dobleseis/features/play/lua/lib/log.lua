-- A table's log, its checkpoint and its archive.

-- A node that is up to this many entries behind reads those, and not the table anew.
local RECENT_ENTRIES = 64

local function keys_of_table(id)
  return 'table:' .. id, 'checkpoint:' .. id, 'hands:' .. id
end

-- `checkpoint` is the table as its log now leaves it.
local function keep_checkpoint(id, checkpoint)
  local log, key = keys_of_table(id)
  redis.call('LTRIM', log, -RECENT_ENTRIES, -1)
  redis.call('HSET', key, 'table', checkpoint, 'covers', redis.call('LLEN', log))
end
