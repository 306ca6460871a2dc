"""Conversations: chats and transcripts, with a record for each message or turn."""
