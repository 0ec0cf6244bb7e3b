"""Each fast path and tuned constant, switched off."""
