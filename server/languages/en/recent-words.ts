/** Everyday words that the dictionaries are too old or too formal to have. None is a name. A plural adds "s". */
export const RECENT_WORDS = `app, login, logout, logon, signup, signin, username, passcode, smartphone, smartwatch, iphone
  ipad, wi, fi, bluetooth, hotspot, inbox, chatbot, livechat, webchat, webinar, livestream, ebook, pdf, ui, ux, api, qr
  dropdown, popup, checkbox, toolbar, sidebar, navbar, plugin, addon, screenshot, selfie, emoji, hashtag, wishlist, paywall
  playlist, unsubscribe, unsubscribed, uninstall, uninstalled, reinstall, reinstalled, autofill, autocorrect, autosave
  backend, frontend, codebase, config, repo, admin, onboarding, offboarding, upskilling, timesheet, payslip, standup
  helpline, helpdesk, callback, timeslot, rebook, rebooked, rebooking, prebook, prebooked, contactless, cashless, carpark
  barista, covid, lockdown, telehealth, physio, paracetamol, uni, glitchy, vape, vaping, sanitiser, sanitizer`;
